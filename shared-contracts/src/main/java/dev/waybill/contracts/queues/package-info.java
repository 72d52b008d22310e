/** Queues and their jobs, as an operator sees them. */
@NullMarked
package dev.waybill.contracts.queues;

import org.jspecify.annotations.NullMarked;
