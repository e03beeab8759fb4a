/** The conditionals of a dependency network, as small log terms or over the whole joint. */
package dev.dnet.dependency.network;
