/** Which method a parcel goes by, and so who labels it and when. */
@NullMarked
package dev.waybill.delivery.method;

import org.jspecify.annotations.NullMarked;
