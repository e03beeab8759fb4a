/** Compatible tables to replace conflicting ones. */
package dev.dnet.dependency.repair;
