@NullMarked
package dev.waybill.dashboard.sms;

import org.jspecify.annotations.NullMarked;
