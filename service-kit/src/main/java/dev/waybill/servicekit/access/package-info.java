/** Who is calling, and what their role lets them do. */
@NullMarked
package dev.waybill.servicekit.access;

import org.jspecify.annotations.NullMarked;
