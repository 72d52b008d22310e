/** The packer's bench: who has which parcels, and each one's way from its slip to its label. */
@NullMarked
package dev.waybill.delivery.bench;

import org.jspecify.annotations.NullMarked;
