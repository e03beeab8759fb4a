/** Questions, evidence and methods. */
package dev.dnet.query;
