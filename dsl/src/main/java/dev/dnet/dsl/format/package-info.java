/** The canonical layout of a model's text, and edits that rewrite its tables. */
package dev.dnet.dsl.format;
