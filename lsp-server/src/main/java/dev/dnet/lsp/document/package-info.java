/** Open documents, and the work that goes on for them in the background. */
package dev.dnet.lsp.document;
