/** From a table of data to a model: what each column is, and which arcs the data support. */
package dev.dnet.learn;
