/** The messages between the two services: where they travel, and in which envelope. */
@NullMarked
package dev.waybill.servicekit.events;

import org.jspecify.annotations.NullMarked;
