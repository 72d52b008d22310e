/** Records that outlive the process. */
@NullMarked
package dev.waybill.sandbox.journal;

import org.jspecify.annotations.NullMarked;
