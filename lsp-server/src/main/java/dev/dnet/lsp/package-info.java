/** The language server: the protocol, and its routing to documents and features. */
package dev.dnet.lsp;
