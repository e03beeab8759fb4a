/** The minimax linear programme. */
package dev.dnet.dependency.lp;
