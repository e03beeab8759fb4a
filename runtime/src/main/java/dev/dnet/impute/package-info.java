/** Multiple imputation of missing cells. */
package dev.dnet.impute;
