package dev.waybill.dashboard.page;

import dev.waybill.dashboard.services.Outages;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.TimeZone;
import org.springframework.boot.convert.ApplicationConversionService;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.format.FormatterRegistry;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.LocaleResolver;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.i18n.CookieLocaleResolver;

/** Gives every template {@code frame}, {@code show}, {@code admin} and {@code outages}, a failure's template too. */
@Configuration
class PageConfiguration implements WebMvcConfigurer, HandlerInterceptor {

    private final Outages outages;

    PageConfiguration(Outages outages) {
        this.outages = outages;
    }

    /** Times are shown and typed in the browser's zone, which a script keeps in this cookie. */
    @Bean
    LocaleResolver localeResolver() {
        var resolver = new CookieLocaleResolver("waybill-zone");
        resolver.setDefaultLocale(Locale.ENGLISH);
        resolver.setDefaultTimeZone(TimeZone.getTimeZone(ZoneOffset.UTC));
        resolver.setRejectInvalidCookies(false);
        return resolver;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this);
    }

    @Override
    public void addFormatters(FormatterRegistry registry) {
        // So that a URL may spell a status as the API does.
        ApplicationConversionService.addApplicationConverters(registry);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        request.setAttribute("frame", new Frame(request));
        request.setAttribute("show", new Show(LocaleContextHolder.getTimeZone().toZoneId(), Instant.now()));
        request.setAttribute("admin", request.isUserInRole("ADMIN"));
        request.setAttribute("outages", outages);
        return true;
    }
}
