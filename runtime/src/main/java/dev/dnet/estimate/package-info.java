/** Each conditional after the prior and the data. */
package dev.dnet.estimate;
