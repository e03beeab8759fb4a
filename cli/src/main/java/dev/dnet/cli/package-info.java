/** The dnet command. */
package dev.dnet.cli;
