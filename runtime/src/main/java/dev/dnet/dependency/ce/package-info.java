/** The canonical ensemble. */
package dev.dnet.dependency.ce;
