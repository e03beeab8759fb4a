/** From characters to tokens to statements, and plain words for what does not parse. */
package dev.dnet.dsl.syntax;
