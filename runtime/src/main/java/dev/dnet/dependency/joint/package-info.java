/** What every method gives, and how numbers and standard errors are read off it. */
package dev.dnet.dependency.joint;
