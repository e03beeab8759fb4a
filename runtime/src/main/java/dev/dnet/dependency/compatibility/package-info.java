/** Whether one joint has all the conditionals, and where they conflict. */
package dev.dnet.dependency.compatibility;
