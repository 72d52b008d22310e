/** The bodies of the routes under {@code /sms}. */
@NullMarked
package dev.waybill.contracts.sms;

import org.jspecify.annotations.NullMarked;
