package dev.waybill.orders.sms.campaign;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Map;

/**
 * A campaign as the API shows it.
 *
 * @param counts its messages, by every status
 */
record CampaignProgress(@JsonUnwrapped Campaign campaign, long recipients, Map<String, Long> counts) {}
