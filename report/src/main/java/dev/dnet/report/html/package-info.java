/** The report as HTML with SVG pictures, for a file and for the editor's panel alike. */
package dev.dnet.report.html;
