/** Reads cases from CSV files as spreadsheets, R and pandas save them, and writes CSV in which text stays text. */
package dev.dnet.io.csv;
