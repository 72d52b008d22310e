/** How changes are committed together, and the times, versions and ids that they carry. */
@NullMarked
package dev.waybill.servicekit.commit;

import org.jspecify.annotations.NullMarked;
