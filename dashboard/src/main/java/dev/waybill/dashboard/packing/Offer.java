package dev.waybill.dashboard.packing;

import dev.waybill.contracts.shipping.RateChoice;
import dev.waybill.contracts.shipping.RateView;
import dev.waybill.dashboard.services.Refused;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** A rate as a choice on a form. The choice carries the price that was shown, and so agrees to no other. */
record Offer(RateView rate) {

    public String choice() {
        return JsonMapper.shared().writeValueAsString(new RateChoice(rate.carrier(), rate.service(), rate.price()));
    }

    static RateChoice chosen(String choice) {
        try {
            return JsonMapper.shared().readValue(choice, RateChoice.class);
        } catch (JacksonException unreadable) {
            throw Refused.because("The rate cannot be read. Ask for the rates again, and choose one.");
        }
    }
}
