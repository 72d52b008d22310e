/** The audit log, as both services show it. */
@NullMarked
package dev.waybill.contracts.audit;

import org.jspecify.annotations.NullMarked;
