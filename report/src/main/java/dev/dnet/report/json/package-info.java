/** Results and diagnostics for other programs. */
package dev.dnet.report.json;
