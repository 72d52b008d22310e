/** Notices that the service's database was restored from a backup. */
@NullMarked
package dev.waybill.servicekit.restore;

import org.jspecify.annotations.NullMarked;
