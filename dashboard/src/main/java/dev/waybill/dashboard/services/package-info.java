@NullMarked
package dev.waybill.dashboard.services;

import org.jspecify.annotations.NullMarked;
