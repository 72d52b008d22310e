/** The bodies of the packer's bench, and of printing labels. */
@NullMarked
package dev.waybill.contracts.bench;

import org.jspecify.annotations.NullMarked;
