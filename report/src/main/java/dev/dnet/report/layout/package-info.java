/** Answers as titled sections of sentences and tables, worded once for text, hover and HTML. */
package dev.dnet.report.layout;
