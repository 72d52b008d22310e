/** Who changed what. */
@NullMarked
package dev.waybill.servicekit.audit;

import org.jspecify.annotations.NullMarked;
