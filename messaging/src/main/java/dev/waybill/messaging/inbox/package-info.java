/** Hands arriving messages to the service in batches, and parks those that cannot succeed. */
@NullMarked
package dev.waybill.messaging.inbox;

import org.jspecify.annotations.NullMarked;
