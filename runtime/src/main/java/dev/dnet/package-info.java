/** The runtime library. Start at {@link dev.dnet.Dnet}. */
package dev.dnet;
