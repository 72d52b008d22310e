/** Messages and jobs that share a transaction with their cause, and what the parts below have in common. */
@NullMarked
package dev.waybill.messaging;

import org.jspecify.annotations.NullMarked;
