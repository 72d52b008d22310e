/** A stand-in for EasyPost and Twilio that sells labels, moves parcels, takes text messages and fails on request. */
@NullMarked
package dev.waybill.sandbox;

import org.jspecify.annotations.NullMarked;
