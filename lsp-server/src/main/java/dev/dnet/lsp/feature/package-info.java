/** Editor features. Each is a function of one revision of a document. */
package dev.dnet.lsp.feature;
