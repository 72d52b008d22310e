/** The routes on which a person reads, replays and discards the messages that could not succeed. */
@NullMarked
package dev.waybill.servicekit.parked;

import org.jspecify.annotations.NullMarked;
