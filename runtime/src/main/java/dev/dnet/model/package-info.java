/** Variables, conditionals, priors and cases. */
package dev.dnet.model;
