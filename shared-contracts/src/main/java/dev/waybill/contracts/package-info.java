/** What crosses between Waybill's services, and between them and a shop's programs. */
@NullMarked
package dev.waybill.contracts;

import org.jspecify.annotations.NullMarked;
