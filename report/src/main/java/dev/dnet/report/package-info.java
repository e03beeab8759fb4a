/** What every kind of report states about how it was made. */
package dev.dnet.report;
