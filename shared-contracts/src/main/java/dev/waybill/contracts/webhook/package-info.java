/** The bodies of the routes under {@code /webhooks}. */
@NullMarked
package dev.waybill.contracts.webhook;

import org.jspecify.annotations.NullMarked;
