/** Flash sales and their entries. */
@NullMarked
package dev.waybill.contracts.sale;

import org.jspecify.annotations.NullMarked;
