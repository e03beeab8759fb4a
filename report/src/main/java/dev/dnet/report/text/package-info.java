/** Results and diagnostics for a terminal or an email. */
package dev.dnet.report.text;
