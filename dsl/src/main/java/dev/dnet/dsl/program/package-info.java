/** What compiling a source gives: the runtime's model and queries, and where each part of them stands in the text. */
package dev.dnet.dsl.program;
