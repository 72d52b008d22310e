/** EasyPost's API: its requests, its replies and its errors. */
@NullMarked
package dev.waybill.delivery.carrier.easypost.api;

import org.jspecify.annotations.NullMarked;
