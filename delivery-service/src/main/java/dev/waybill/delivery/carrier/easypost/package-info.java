/** EasyPost as a carrier: buys each label once, refunds it and follows the parcel. */
@NullMarked
package dev.waybill.delivery.carrier.easypost;

import org.jspecify.annotations.NullMarked;
