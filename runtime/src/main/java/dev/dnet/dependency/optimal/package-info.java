/** The joint of least divergence. */
package dev.dnet.dependency.optimal;
