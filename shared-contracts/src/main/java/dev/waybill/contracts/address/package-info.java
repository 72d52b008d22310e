/** How each country writes an address, for orders, forms and labels alike. */
@NullMarked
package dev.waybill.contracts.address;

import org.jspecify.annotations.NullMarked;
