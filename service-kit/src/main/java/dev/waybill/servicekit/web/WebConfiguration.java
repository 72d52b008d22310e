package dev.waybill.servicekit.web;

import dev.waybill.contracts.WireName;
import dev.waybill.servicekit.connections.WatchedHttp;
import io.micrometer.observation.ObservationFilter;
import java.time.Instant;
import java.util.Arrays;
import org.apache.tomcat.util.buf.EncodedSolidusHandling;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.convert.converter.Converter;
import org.springframework.core.convert.converter.ConverterFactory;
import org.springframework.format.FormatterRegistry;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

@Configuration(proxyBeanMethods = false)
class WebConfiguration implements WebMvcConfigurer {

    @Bean
    WebServerFactoryCustomizer<TomcatServletWebServerFactory> slowCallersAreWatched() {
        return tomcat -> tomcat.setProtocol(WatchedHttp.class.getName());
    }

    /** A SKU may hold slashes, which travel encoded within one segment of the path. */
    @Bean
    TomcatConnectorCustomizer encodedSlashes() {
        return connector -> {
            connector.setEncodedSolidusHandling(EncodedSolidusHandling.PASS_THROUGH.getValue());
            connector.setEncodedReverseSolidusHandling(EncodedSolidusHandling.PASS_THROUGH.getValue());
        };
    }

    /** A path may hold a phone number or a buyer, so a request's span names only its route. */
    @Bean
    ObservationFilter spansWithoutPaths() {
        return context -> context.removeHighCardinalityKeyValue("http.url");
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(new ListLimit());
    }

    @Override
    public void addFormatters(FormatterRegistry registry) {
        registry.addConverterFactory(new WireNames());
        // A plus sign that was not encoded arrives as a space.
        registry.addConverter(
                String.class,
                Instant.class,
                text -> Rfc3339.parse(text.replace(' ', '+'))
                        .orElseThrow(() -> new IllegalArgumentException("not a time")));
    }

    private static class WireNames implements ConverterFactory<String, WireName> {
        @Override
        public <T extends WireName> Converter<String, T> getConverter(Class<T> type) {
            return text -> Arrays.stream(type.getEnumConstants())
                    .filter(constant -> constant.wireName().equalsIgnoreCase(text))
                    .findAny()
                    .orElseThrow(() -> new IllegalArgumentException("not a known value"));
        }
    }
}
