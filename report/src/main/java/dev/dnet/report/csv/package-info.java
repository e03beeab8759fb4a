/** Results as CSV files. */
package dev.dnet.report.csv;
